"""What `pxbake init` copies: a folder for each kit, and beside them the files that all share."""
