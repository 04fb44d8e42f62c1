"""One namespace for all agents of this conversation. Set and read attributes to pass live objects."""
