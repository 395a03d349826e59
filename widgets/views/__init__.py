"""Which pictures each game has, and the choices that each picture offers."""
