// This script makes simcord's message box work like Discord's. It is appended to simcord's app.js,
// so that file's private `ui`, `actions` and `commandPicker` are in scope.
{
  const box = ui.composer;
  let usedArrowKeys = false; // whether the arrow keys have chosen an entry in the pop-up
  let sending = Promise.resolve();

  const setText = (text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.focus();
  };

  // simcord drops what is sent while it is busy, so commands wait their turn.
  const send = async (content) => {
    while (actions.admissionBlocked()) await new Promise((resolve) => setTimeout(resolve, 20));
    actions.dispatch("send_message", { content });
  };

  document.addEventListener("submit", (event) => {
    const line = box.value.trim();
    if (event.target !== ui.composerForm || !box.isConnected || !line.startsWith("/")) return;
    event.preventDefault();
    event.stopPropagation();
    setText("");
    sending = sending.then(() => send(line));
  }, true);

  // Once a command is picked, as in Discord, Enter runs it and typing carries on from its name.
  const onKeyInPickedCommand = (event) => {
    if (event.key === "Enter" && !usedArrowKeys) {
      event.preventDefault();
      event.stopPropagation();
      ui.composerForm.requestSubmit();
    } else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) {
      if (commandPicker.status().draft.options.some((option) => option.present)) return;
      commandPicker.exit();
      setText(`${box.value} `);
    }
  };

  // Enter on a command's full name runs it, unless it needs an option. simcord would only pick it.
  const onKeyInBox = (event) => {
    if (event.key !== "Enter" || event.shiftKey || usedArrowKeys) return;
    const entry = [...document.querySelectorAll(".command-entry strong")]
      .find((title) => title.textContent === box.value.trim().toLowerCase());
    if (!entry) return;
    event.preventDefault();
    event.stopPropagation();
    entry.click();
    if (!commandPicker.status().draft.submittable) return;
    commandPicker.exit();
    ui.composerForm.requestSubmit();
  };

  document.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.target === box) onKeyInBox(event);
    else if (event.target.matches(".command-chip")) onKeyInPickedCommand(event);
    usedArrowKeys = event.key === "ArrowUp" || event.key === "ArrowDown";
  }, true);

  ui.messageList.addEventListener("click", (event) => {
    const mention = event.target.closest(".command-mention");
    if (!mention) return;
    commandPicker.exit();
    setText(`${mention.textContent} `);
  });

  // A picked command replaces the box for a while, and the caret would not come back with it.
  new MutationObserver(() => {
    if (box.isConnected && document.activeElement === document.body) box.focus();
  }).observe(box.parentElement, { childList: true });

  // simcord's status line reports every step, so show it only when something has gone wrong.
  new MutationObserver(() => {
    const failed = /not completed|uncertain|interrupted|unavailable/.test(ui.action.textContent);
    ui.action.classList.toggle("failed", failed);
  }).observe(ui.action, { childList: true });

  document.title = "Cinco demo";
}
