"""The owner's admin: accounts, published boards and sets."""

# These two must register their models before those are taken out below.
import allauth.account.admin  # noqa: F401
import django.contrib.auth.admin  # noqa: F401
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.models import Group

from editor.sets.models import BoardSet
from games.dice_path.models import Board
from games.players.models import Player

from .accounts import AccountAdmin
from .entry import change_password, is_owner, sign_in
from .works import BoardAdmin, SetAdmin

admin.site.has_permission = is_owner  # type: ignore[method-assign]
admin.site.login = sign_in  # type: ignore[method-assign]
admin.site.password_change = change_password  # type: ignore[method-assign,assignment]
admin.site.index_title = "Admin"
admin.site.enable_nav_sidebar = False
admin.site.index_template = "admin/home.html"
admin.site.register(Player, AccountAdmin)
admin.site.register(Board, BoardAdmin)
admin.site.register(BoardSet, SetAdmin)
# A group would grant nothing, and the history of an address would outlive its account.
admin.site.unregister([Group, EmailAddress])
