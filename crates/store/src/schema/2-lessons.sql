
-- `attempt` is the pupil's moves in an unfinished try, and `solved` the time at which the task was first solved.
CREATE TABLE lesson_tasks (
    lesson TEXT NOT NULL,
    task INTEGER NOT NULL,
    attempt TEXT NOT NULL,
    solved INTEGER,
    PRIMARY KEY (lesson, task)
) STRICT, WITHOUT ROWID;
