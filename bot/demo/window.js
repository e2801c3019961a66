// Served at the end of simcord's app.js, whose `ui`, `state`, `actions` and so on are in scope.
{
  const box = ui.composer;
  let steered = false; // whether the arrow keys have chosen an entry in the pop-up
  let sending = Promise.resolve();

  const write = (text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.focus();
  };

  // simcord drops what is sent while it is busy, so commands wait their turn.
  const send = async (content) => {
    while (actions.admissionBlocked()) await new Promise((wake) => setTimeout(wake, 20));
    actions.dispatch("send_message", { content });
  };

  document.addEventListener("submit", (event) => {
    const line = box.value.trim();
    if (event.target !== ui.composerForm || !box.isConnected || !line.startsWith("/")) return;
    event.preventDefault();
    event.stopPropagation();
    write("");
    sending = sending.then(() => send(line));
  }, true);

  // Once a command is picked, as in Discord, Enter runs it and typing carries on from its name.
  const onPicked = (event) => {
    if (event.key === "Enter" && !steered) {
      event.preventDefault();
      event.stopPropagation();
      ui.composerForm.requestSubmit();
    } else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) {
      if (commandPicker.status().draft.options.some((option) => option.present)) return;
      commandPicker.exit();
      write(`${box.value} `);
    }
  };

  // Enter on a whole name would only pick it. It runs instead, unless an option is required.
  const onTyped = (event) => {
    if (event.key !== "Enter" || event.shiftKey || steered) return;
    const named = [...document.querySelectorAll(".command-entry strong")]
      .find((title) => title.textContent === box.value.trim().toLowerCase());
    if (!named) return;
    event.preventDefault();
    event.stopPropagation();
    named.click();
    if (!commandPicker.status().draft.submittable) return;
    commandPicker.exit();
    ui.composerForm.requestSubmit();
  };

  document.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.target === box) onTyped(event);
    else if (event.target.matches(".command-chip")) onPicked(event);
    steered = event.key === "ArrowUp" || event.key === "ArrowDown";
  }, true);

  ui.messageList.addEventListener("click", (event) => {
    const mention = event.target.closest(".command-mention");
    if (!mention) return;
    commandPicker.exit();
    write(`${mention.textContent} `);
  });

  // A picked command replaces the box for a while, and the caret would not come back with it.
  new MutationObserver(() => {
    if (box.isConnected && document.activeElement === document.body) box.focus();
  }).observe(box.parentElement, { childList: true });

  // The status line narrates every step. Only trouble is worth showing.
  new MutationObserver(() => {
    const trouble = /not completed|uncertain|interrupted|unavailable/.test(ui.action.textContent);
    ui.action.classList.toggle("trouble", trouble);
  }).observe(ui.action, { childList: true });

  document.title = "Cinco demo";
}
