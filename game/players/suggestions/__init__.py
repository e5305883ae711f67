"""The suggested answer to each kind of question. `game.players.suggest` picks among them."""
