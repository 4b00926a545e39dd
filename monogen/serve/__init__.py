"""The local page of ``monogen serve``. Needs the extra ``serve``."""
