"""Named channels over relays, with retries and manners. It knows no game and no screen."""
