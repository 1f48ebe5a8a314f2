from clockwidget.hosts.cli import main

raise SystemExit(main())
