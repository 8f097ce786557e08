// The styles that every page shares. A page imports its own, which come later and so win.

import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.brown.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import './theme.css';
import './base.css';
import './frame.css';
import './table.css';
import '../board/board.css';
import '../board/variants.css';
