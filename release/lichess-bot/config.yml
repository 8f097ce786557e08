# For lichess-bot. It takes the token from the variable LICHESS_BOT_TOKEN.
token: ""
url: "https://lichess.org/"

engine:
  dir: "./engines/"
  name: "ferz" # On Windows, ferz.exe
  protocol: "uci"
  ponder: true
  uci_options:
    Threads: 2
    Hash: 256
    Move Overhead: 100
    OwnBook: true
    # For a bot that plays like a person of this rating:
    # UCI_LimitStrength: true
    # UCI_Elo: 1500

challenge:
  concurrency: 1
  accept_bot: true
  min_increment: 0
  max_increment: 180
  min_base: 60
  max_base: 10800
  variants: [standard, fromPosition, chess960, antichess]
  time_controls: [bullet, blitz, rapid, classical]
  modes: [casual, rated]
