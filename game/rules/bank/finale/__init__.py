"""What a campaign adds to the bank job: `advantages`, and `favours` made of `boons`."""
