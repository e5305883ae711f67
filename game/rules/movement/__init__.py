"""Movement (M): a module for each way of moving, and step 5, which carries out the orders."""
