"""`cinco demo`, run as a process and used in Chromium."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from tests.phone.camera import CHROMIUM, NO_BACKGROUND_NETWORKING

TIMEOUT_MS = 60_000  # only a failure waits this long


@asynccontextmanager
async def demo(folder):
    """Start the demo and yield its URL. It must exit cleanly when it is stopped."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        cwd=folder,
        env={"TMPDIR": str(folder), "PYTHONPATH": str(Path(__file__).parents[2])},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        yield (await asyncio.wait_for(process.stdout.readline(), 60)).decode().split()[-1]
    finally:
        process.terminate()
        exit_code = await process.wait()
    assert exit_code == 0


@asynccontextmanager
async def on_a_phone(url):
    """Open the URL in a window of a phone's size. The page must raise no JavaScript errors."""
    expect.set_options(timeout=TIMEOUT_MS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=NO_BACKGROUND_NETWORKING
        )
        page = await browser.new_page(viewport={"width": 360, "height": 844})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(url)
        yield page
        await browser.close()
    assert not errors


async def test_the_demo_serves_a_visitor_on_loopback_and_leaves_nothing_behind(tmp_path):
    async with demo(tmp_path) as url:
        assert urlsplit(url).hostname == "127.0.0.1"
        async with aiohttp.request("GET", url) as page:
            assert page.status == 200
        if CHROMIUM:
            async with on_a_phone(url) as phone:
                await try_the_welcome_commands(phone)
                await try_an_admins_jobs(phone)
                await phone.goto(url.partition("#")[0])
                await expect(phone.get_by_text("Copy the whole address")).to_be_in_viewport()
    assert not list(tmp_path.iterdir())
    if not CHROMIUM:
        pytest.skip("it serves, but there is no Chromium on PATH to visit it with")


async def try_the_welcome_commands(phone):
    messages = phone.locator(".channel-message")
    box, send_button = phone.locator("#channel-composer-input"), phone.locator("#send-message")
    commands = messages.filter(has_text="Welcome").locator("code, .command-mention")
    await expect(commands.first).to_be_in_viewport()
    start, guess, *_ = await commands.all_inner_texts()
    assert (start, guess) == ("/cinco start", "/guess crane")

    await box.press_sequentially(start)
    await box.press("Enter")
    await expect(messages.last).to_contain_text("Player used /cinco")
    await box.press_sequentially(guess)
    await expect(send_button).to_be_in_viewport(ratio=1)
    await send_button.click()
    await expect(messages.last.get_by_text("Matching:").last).to_be_in_viewport(ratio=1)
    await expect(phone.locator("#preview-app")).to_have_attribute("aria-busy", "false")
    images = await messages.locator("img").all()
    assert images
    for image in images:
        await expect(image).not_to_have_js_property("naturalWidth", 0)
    await expect(phone.locator(".emoji-unavailable")).to_have_count(0)

    async def paste(line, answer):
        await box.fill(line)
        await box.press("Enter")
        await expect(messages.last).to_contain_text(answer)
        await expect(messages.last).to_contain_text("Only you can see this")
        await expect(messages.last).to_be_in_viewport()

    await paste("/gues crane", "Did you mean /guess?")
    await paste("/duel Cinco", "Bots can't duel")  # a refusal, after which the box must still work
    await paste("  /challenge plant", "Your challenge is open")
    assert "Player" not in await phone.locator(".message-author").all_inner_texts()

    await phone.get_by_label("Viewing as").select_option(index=1)
    await expect(messages.last).to_contain_text("has picked a secret word")
    channel = " ".join(await messages.all_inner_texts())
    assert "plant" not in channel.lower()
    assert "Did you mean" not in channel


async def try_an_admins_jobs(phone):
    messages, box = phone.locator(".channel-message"), phone.locator("#channel-composer-input")

    async def press(label, answer):
        await phone.get_by_role("button", name=label).last.click()
        await expect(messages.last).to_contain_text(answer)

    async def send(line, answer):
        await box.fill(line)
        await box.press("Enter")
        await expect(messages.last).to_contain_text(answer)

    await press("#nonstop", "just type a word")
    await expect(messages.last).to_contain_text("Sample ")  # who opens each word
    await asyncio.sleep(3)  # or the two guesses would count as made at the same moment
    await box.fill("Slate!")
    await box.press("Enter")
    await expect(messages.filter(has_text=re.compile("Guess [34] of|got it")).first).to_be_visible()

    await press("#general", "Strands")
    await press("Record Wordle result", "Moderator used")
    await send("/admin champion Word Champion", "@Word Champion")

    await send("/admin tournament name:Cup", "Cup")
    await phone.get_by_role("button", name="Teams", exact=True).click()
    await phone.locator(".modal-dialog .select-trigger").first.click()
    await expect(phone.get_by_role("option", name="Daily Ping")).to_be_visible()
    await expect(phone.get_by_role("option", name="Blue Team")).to_be_in_viewport(ratio=1)
    await phone.keyboard.press("Escape")  # closes the menu
    await phone.locator(".modal-close").click()
    await send("/admin tournament", "Sample Cup")
    await phone.get_by_role("button", name="New tournament").click()
    await expect(phone.locator(".modal-field").last).to_be_in_viewport(ratio=1)
    await phone.locator(".modal-close").click()

    await box.fill("/admin import")
    async with phone.expect_file_chooser() as chooser:
        await phone.get_by_role("button", name="Attach a file").click()
    table = b"player,date,score\nZebedee,2024-03-27,4"
    await (await chooser.value).set_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": table}
    )
    await box.press("Enter")
    await expect(messages.last).to_contain_text("Zebedee")

    await send("/remind", "Stop reminders")
    await expect(phone.locator(".chat-unread").last).to_have_text("DMs")
    await expect(phone.locator(".chat-unread").last).to_be_in_viewport(ratio=1)
    await press("DMs", "Cinco demo")
    await press("Stop reminders", "Stop these reminders?")
    await press("Yes, stop them", "/remind")
