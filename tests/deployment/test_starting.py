from tests.live_site import LiveSite


def test_serve_names_every_wrong_setting_and_exits_2(tmp_path):
    wrong = {"SIGNUPS": "off", "CONTACT_EMAIL": "me", "DEFAULT_FROM_EMAIL": "me", "SITE_URL": "https://dice.example"}
    site = LiveSite(tmp_path, **wrong)
    done = site.run("serve", "--port", site.port, timeout=60)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert [name for name in (*wrong, "TRUSTED_PROXIES") if name not in done.stderr] == []
