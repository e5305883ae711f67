"""Shows events happening on a table view. Start with `animator.Animator`."""
