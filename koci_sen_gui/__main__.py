from koci_sen_gui.cli import main

raise SystemExit(main())
