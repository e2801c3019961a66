// This script makes simcord's page work like Discord. It is appended to simcord's app.js, so that
// file's private names, such as `ui`, `state` and `renderSnapshot`, are in scope.
{
  const MAX_FILE_MB = 10; // simcord's limit
  const box = ui.composer;
  let usedArrowKeys = false; // whether the arrow keys have chosen an entry in the pop-up
  let sending = Promise.resolve();

  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const button = (label, onclick) =>
    element("button", { type: "button", className: "chat-button", onclick }, label);

  const setText = (text) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.focus();
  };

  // simcord drops what is sent while it is busy, so actions wait their turn.
  const whenIdle = (act) => {
    sending = sending.then(async () => {
      while (actions.admissionBlocked()) await new Promise((resolve) => setTimeout(resolve, 20));
      act();
    });
  };
  const send = (body) => whenIdle(() => actions.dispatch("send_message", body));
  const switchTo = (change) =>
    whenIdle(() => actions.dispatch("viewer", { viewer_id: state.viewerId, ...change }));

  // Tabs switch between the channels and the DMs, and a menu skips ahead in time.
  const tabs = element("nav", { className: "chat-tabs", ariaLabel: "Channels" });
  const skips = { "Skip time": 0, "10 minutes": 600, "1 hour": 3600, "1 day": 86400 };
  const skipMenu = element("select", { ariaLabel: "Skip time" },
    ...Object.entries(skips).map(([label, seconds]) => new Option(label, seconds)));
  skipMenu.onchange = () => {
    switchTo({ skip: Number(skipMenu.value) });
    skipMenu.selectedIndex = 0;
  };
  ui.toolbar.prepend(tabs);
  ui.toolbar.append(element("span", { className: "viewer-control" }, skipMenu));

  const drawTabs = ({ chat, channelId }) => chat.tabs.forEach(({ label, id, unread }, index) => {
    const open = () => switchTo({ channel: label });
    const tab = tabs.children[index] ?? tabs.appendChild(button(label, open));
    tab.ariaCurrent = String(id === channelId);
    tab.title = unread ? "New messages" : "";
    tab.classList.toggle("chat-unread", unread);
  });

  // A command that takes a file offers to attach one as soon as its name is typed.
  let attached = null; // the fields that will carry the file
  const fileInput = element("input", { type: "file", hidden: true });
  const fileName = element("span");
  const attach = (fields, name) => {
    attached = fields;
    fileName.textContent = fields ? `${name} is attached. Now send the command.` : "";
    fileInput.value = "";
    if (fields) box.focus();
  };
  fileInput.onchange = () => {
    const [file] = fileInput.files;
    if (file.size <= MAX_FILE_MB * 2 ** 20) return attach({ values: { file: [file] } }, file.name);
    attach(null);
    fileName.textContent = `The demo takes files of up to ${MAX_FILE_MB} MB.`;
  };
  const useSample = button("Use a sample file", () => attach({ sample_file: true }, "A sample"));
  const fileBar = element("div", { className: "chat-files", hidden: true },
    button("Attach a file", () => fileInput.click()), useSample, fileName, fileInput);
  ui.composerForm.prepend(fileBar);

  const drawFileBar = () => {
    const line = `${box.value.trim().toLowerCase()} `;
    const chat = state.snapshot?.chat;
    const command = chat?.fileCommands.find((name) => line.startsWith(`/${name} `));
    fileBar.hidden = !command || !box.isConnected;
    useSample.hidden = !chat?.sampleFiles.includes(command);
    if (fileBar.hidden) attach(null);
  };
  box.addEventListener("input", drawFileBar);

  // Discord lists a message's commands under Apps when it is held. Here they are buttons below it.
  const drawMessageCommands = ({ chat, messages }) => {
    for (const message of ui.messageList.querySelectorAll(".channel-message")) {
      const id = message.dataset.messageId;
      const isGuess = !/\s/.test(messages[id].content);
      if (messages[id].author.bot || isGuess || message.querySelector(".chat-apps")) continue;
      const buttons = chat.messageCommands.map((name) =>
        button(`Apps → ${name}`, () => send({ message_command: name, target_id: id })));
      message.append(element("div", { className: "chat-apps" }, ...buttons));
    }
  };

  const renderSimcordsPart = renderSnapshot;
  renderSnapshot = (snapshot, ...rest) => {
    // simcord keeps a menu's old choice when its message is edited, where Discord shows the new one.
    const edited = JSON.stringify(snapshot.messages) !== JSON.stringify(state.snapshot?.messages);
    if (edited && !state.modalHandle && !state.dropdown) selections.reset();
    renderSimcordsPart(snapshot, ...rest);
    if (state.snapshot !== snapshot) return;
    drawTabs(snapshot);
    drawFileBar();
    drawMessageCommands(snapshot);
  };

  document.addEventListener("submit", (event) => {
    const line = box.value.trim();
    if (event.target !== ui.composerForm || !box.isConnected || !line.startsWith("/")) return;
    event.preventDefault();
    event.stopPropagation();
    send({ content: line, ...attached });
    setText("");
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
    if (attached) { // picking the command would lose the file
      event.preventDefault();
      event.stopPropagation();
      ui.composerForm.requestSubmit();
      return;
    }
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

  // A link to one of the demo's channels opens its tab, and not the real Discord.
  ui.messageList.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='https://discord.com/channels/']");
    if (!link) return;
    event.preventDefault();
    const all = state.snapshot.chat.tabs;
    switchTo({ channel: (all.find((tab) => link.href.includes(tab.id)) ?? all[0]).label });
  });

  // A picked command replaces the box for a while, and the caret would not come back with it.
  new MutationObserver(() => {
    drawFileBar();
    if (box.isConnected && document.activeElement === document.body) box.focus();
  }).observe(box.parentElement, { childList: true });

  // simcord's status line reports every step, so show it only when something has gone wrong.
  new MutationObserver(() => {
    const failed = /not completed|uncertain|interrupted|unavailable/.test(ui.action.textContent);
    ui.action.classList.toggle("failed", failed);
  }).observe(ui.action, { childList: true });

  // simcord leaves the page blank when its address has no token, or that of an earlier run.
  const explainBlankPage = () => {
    if (ui.app.ariaBusy === "true" || (state.contextId && !state.closed)) return;
    ui.toolbar.hidden = true;
    ui.empty.hidden = false;
    ui.empty.textContent = state.contextId
      ? "This page has lost its place in the demo. Reload it to carry on."
      : "To open the demo, go to the terminal where you ran “cinco demo”. "
        + "Copy the whole address from there, including the part after the # sign.";
  };
  new MutationObserver(explainBlankPage).observe(ui.app, { attributeFilter: ["aria-busy"] });
  explainBlankPage();

  document.title = "Cinco demo";
}
