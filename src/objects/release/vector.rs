differences! {}
