"""What every rule set is made of: a command goes in, the world changes, events come out."""
