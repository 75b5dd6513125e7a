"""Whether the review's figures come true."""
