"""Writing the set-up files of a new banner campaign."""


class BannersFounder:
    pass
