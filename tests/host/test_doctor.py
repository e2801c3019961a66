"""What `cinco doctor` finds."""

import os
import ssl

import aiohttp
import pytest


class TestDoctor:
    @pytest.mark.parametrize(("seconds", "said"), [(7200, "ahead of"), (-7200, "behind")])
    async def test_a_wrong_clock(self, discord, cinco, seconds, said):
        discord.behind_by = seconds
        code, output = await cinco("doctor")
        assert code == 1
        assert f"120 min {said} Discord's" in output

    async def test_guild_install_is_off(self, discord, cinco):
        discord.application["integration_types_config"] = {"1": {}}
        code, output = await cinco("doctor")
        assert code == 1
        assert "Switch on Guild Install" in output

    @pytest.mark.parametrize(
        "scopes", [["applications.commands"], ["applications.commands", "bot"]]
    )
    async def test_default_install_settings_without_the_bot(self, discord, cinco, scopes):
        defaults = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
        discord.application["integration_types_config"] = {"0": defaults}
        code, output = await cinco("doctor")
        assert code == 0
        assert ("add the `bot` scope" in output) == ("bot" not in scopes)

    async def test_no_root_certificates(self, cinco, monkeypatch):
        async def unverified(connector, request, *_, **__):
            cause = ssl.SSLCertVerificationError("unable to get local issuer certificate")
            raise aiohttp.ClientConnectorCertificateError(request.connection_key, cause)

        monkeypatch.setattr(aiohttp.TCPConnector, "connect", unverified)
        code, output = await cinco("doctor")
        assert code == 1
        assert "no root certificates" in output

    @pytest.mark.parametrize("setting", ["CINCO_DB", "CINCO_BACKUPS"])
    async def test_a_folder_that_cannot_be_written(self, cinco, locked, monkeypatch, setting):
        monkeypatch.setenv(setting, str(locked / "cinco"))
        code, output = await cinco("doctor")
        assert code == 1
        assert f"Can't write to {locked}. Mend its permissions, or change {setting}." in output

    async def test_a_folder_that_cannot_even_be_entered(self, cinco, locked, monkeypatch):
        def refusing(path, *args, stat=os.stat, **kwargs):
            if str(path).startswith(f"{locked}{os.sep}"):
                raise PermissionError(13, "Permission denied", str(path))
            return stat(path, *args, **kwargs)

        monkeypatch.setattr(os, "stat", refusing)
        monkeypatch.setenv("CINCO_DB", str(locked / "cinco.db"))
        code, output = await cinco("doctor")
        assert code == 1
        assert f"Can't write to {locked}" in output
