"""The pieces of the table, shared by every screen that shows one."""
