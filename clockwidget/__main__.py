from clockwidget.cli import main

raise SystemExit(main())
