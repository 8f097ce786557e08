/** Uses the package in every way, and returns what it saw. It is sent into browsers, so it stands alone. */
export async function exercise([entry, files]) {
  const { Game, createEngine } = await import(entry);

  const game = new Game();
  const paths = game.perft(4);
  const errors = [];
  for (const misuse of [() => game.play('e5'), () => game.play(5), () => game.pieceAt('z9'), () => new Game('8/8'), () => game.perft(-1)]) {
    try {
      misuse();
    } catch (error) {
      errors.push(error.message);
    }
  }
  const mate = ['f3', 'e7e5', 'g4', 'd8h4'].map(move => game.play(move)).at(-1);
  const antichess = new Game(undefined, 'antichess');
  ['e3', 'b5'].forEach(move => antichess.play(move));
  const rules = [paths, mate, game.result, game.termination, game.pieceAt('h4'), game.undo(), game.turn, antichess.legalMoves()];

  const engine = createEngine();
  const ask = (commands, answer) =>
    new Promise((resolve, reject) => {
      engine.onerror = event => reject(new Error(event.message));
      engine.onmessage = ({ data }) => answer.test(data) && resolve(data);
      commands.forEach(command => engine.postMessage(command));
    });
  const move = async commands => (await ask(commands, /^bestmove/)).split(' ')[1];
  const isLegal = (uci, variant) => new Game(undefined, variant).legalMoves().includes(uci);

  const small = await ask(['uci', 'bench'], /^\d+ nodes/);
  await ask(['go infinite'], /^info depth 14/);
  await ask(['isready'], /^readyok/);
  await ask(['setoption name Hash value 32', 'setoption name MultiPV value 2'], /multipv 2/);
  const answers = [isLegal(await move(['stop']))];
  answers.push(isLegal(await move(['setoption name MultiPV value 1', 'setoption name UCI_LimitStrength value true', 'go movetime 100'])));
  await ask(['setoption name UCI_LimitStrength value false', 'setoption name Search value mcts', 'go infinite'], /^info depth 8/);
  answers.push(isLegal(await move(['stop'])));
  await ask(['setoption name UCI_Variant value raumschach', 'go infinite'], /^info depth 4/);
  answers.push(isLegal(await move(['stop']), 'raumschach'));
  const missing = await ask([`setoption name EvalFile value ${files}missing.nn`], /^info string/);
  const full = await ask([`setoption name EvalFile value ${files}ferz.nn`, 'bench'], /^\d+ nodes/);
  engine.terminate();
  return { rules, errors, small, answers, missing, full };
}
