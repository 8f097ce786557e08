### What people of each rating play, and the level that adapts.

people-rating = Players rated
people-none = There is no move to make here.
people-note = Predicted from games on lichess.org.
people-bad-rating = Choose a rating from { $least } to { $most }.
people-fault = { $degree ->
    [high] A common fault: { $percent }% of players rated { $rating } play this.
    [middle] Not a rare fault: { $percent }% of players rated { $rating } play this.
   *[low] A rare fault: { $percent }% of players rated { $rating } play this.
}
people-best = { $degree ->
    [high] { $best } was easy to find: { $percent }% do.
    [middle] { $best } took some finding: { $percent }% find it.
   *[low] { $best } was hard to find: { $percent }% do.
}
people-found = { $percent }% of players rated { $rating } find it.
people-first = Learn from these first
people-first-why = Most players a little stronger avoid them.

setup-adaptive = Adapt to my results
setup-resigns = Ferz resigns lost games, and offers draws
rating-guess = Start with a guess. After each game of chess from the usual start, the level follows your rating.
rating-yours = Your rating is { $rating }, after { $count } { $count ->
    [one] game
   *[other] games
}. Ferz plays at that level.
rating-now = Your rating is now { $rating } ({ $change }).
