"""Sound, all of it synthesised. `sounds` names what can be heard, and `speaker` plays it."""
