"""Where the packaged app starts."""

from multiprocessing import freeze_support

lazy from game.cli.main import main

if __name__ == "__main__":
    freeze_support()  # The computer's process and the simulator's are copies of the app.
    main()
