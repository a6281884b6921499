from relsim.cli import main

main()
