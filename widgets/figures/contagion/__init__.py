"""Pictures of a network of banks as a loss travels through it, and the sentences that go with them."""
