from pxbake.cli.main import main

main()
