"""What passes between the interface and the relays: effects out, messages in."""


class WireEffect:
    """Something for the carrier to do."""


class WireMessage:
    """Something that the carrier has to tell."""
