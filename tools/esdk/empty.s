; Stands in for start and end files of GCC, which link lines may name.
