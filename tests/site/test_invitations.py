import re

import segno

from games.web.invitations import Invitation


def test_a_qr_code_has_a_quiet_zone_of_four_modules(rf):
    invitation = Invitation(rf.get("/"), "/groups/year-5/")
    modules, _ = segno.make(invitation.link, micro=False).symbol_size(border=0)
    side = int(re.search(r'viewBox="0 0 (\d+)', invitation.qr_code)[1])
    assert side == 4 + modules + 4
