"""A board goes to the audience that was chosen, and the result says so."""

from editor.sets.models import BoardSet
from games.dice_path.models import Board
from tests.forms import Forms, form_on
from tests.moves import make_set, new_draft, publish


def publishing_form(page):
    return next(fields for action, fields in Forms(page).found if action.endswith("/publish/"))


def test_a_new_set_has_the_boards_audience_and_the_result_names_it(ada):
    board = publish(ada, "S . F", link_only="no", set="new", new_set="Walks")
    assert not BoardSet.objects.get().link_only
    assert "“Walks”, a set that everyone can find" in ada.get(board.get_absolute_url()).text
    assert publishing_form(ada.get(new_draft(ada, "S . . F").get_absolute_url()))["link_only"] == ["no"]


def test_adding_a_board_to_a_new_set_names_its_audience(ada):
    reply = ada.post(f"/sets/add/{publish(ada, 'S . F').slug}/", {"set": "new"}, follow=True)
    assert "a set that is by link only" in reply.text


def test_a_clash_shows_in_the_dialog_with_every_choice_kept(ada):
    public = make_set(ada, link_only="no")
    refusal = publish(ada, "S . F", title="Typed here", note="A note", link_only="yes", set=public.slug)
    dialog = " ".join(refusal.text.partition('id="publishing"')[2].partition("</dialog>")[0].split())
    assert "cannot hold a board that is by link only" in dialog
    assert 'value="Typed here"' in dialog
    assert 'value="A note"' in dialog
    assert f'value="{public.slug}" selected' in dialog
    assert publishing_form(refusal)["link_only"] == ["yes"]
    assert not Board.objects.exists()


def withdrawn(author):
    board = publish(author, "S . F", title="Corner", note="Hello")
    details = f"{board.get_absolute_url()}details/"
    author.post(details, form_on(author, details) | {"title": "Corner", "note": "Hello", "listed": ""})
    return details


def test_publishing_a_withdrawn_layout_offers_to_list_it_again(ada):
    details = withdrawn(ada)
    ada.post(details, dict(Forms(publish(ada, "S . F")).found)[details])
    assert list(Board.objects.in_gallery().values_list("title", "note")) == [("Corner", "Hello")]


def test_another_authors_withdrawn_layout_is_not_called_public(ada, bob):
    details = withdrawn(ada)
    refusal = publish(bob, "S . F")
    assert "and withdrew it" in refusal.text
    assert details not in refusal.text


def test_adding_a_board_to_a_new_set_can_make_it_public(ada):
    ada.post(f"/sets/add/{publish(ada, 'S . F').slug}/", {"set": "new", "link_only": "no"})
    assert not BoardSet.objects.get().link_only


def test_a_second_tabs_publish_makes_no_second_set(ada):
    board = publish(ada, "S . F", link_only="no", set="new", new_set="Walks")
    draft = ada.player.drafts.get()
    again = {"layout": draft.layout, "title": "A board", "link_only": "no", "set": "new", "new_set": "Walks"}
    assert ada.post(f"{draft.get_absolute_url()}publish/", again).url == board.get_absolute_url()
    assert BoardSet.objects.count() == 1


def test_a_set_with_no_title_stores_none(ada):
    reply = ada.post(f"/sets/add/{publish(ada, 'S . F').slug}/", {"set": "new"}, follow=True)
    assert "Untitled set" in reply.text
    assert BoardSet.objects.get().title == ""
