"""Link options, a teacher's material in a link, and the address of each host."""
