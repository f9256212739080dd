"""`python -m blindspot`"""

import sys

from blindspot.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
