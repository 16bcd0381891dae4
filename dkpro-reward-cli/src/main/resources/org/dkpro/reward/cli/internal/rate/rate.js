const byId = id => document.getElementById(id);
const buttons = [...byId('answers').children];
const rater = new URLSearchParams(location.search).get('rater');

const MEANINGS = new Map(Object.entries({
  overall: 'as a summary of the article, all things considered',
  informativeness: 'at telling the main points of the article',
  relevance: 'at telling what matters most in the article',
  conciseness: 'at doing without repetition and needless detail',
  concision: 'at doing without repetition and needless detail',
  grammar: 'in its grammar',
  fluency: 'at reading as whole, well-formed sentences',
  faithfulness: 'at saying only what the article says',
  coherence: 'at opening on its topic and reading in order',
}));

let shown = null;
let waiting = false;

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function showArticle(text) {
  byId('document').replaceChildren();
  for (const paragraph of text.split(/\n\s*\n/)) byId('document').append(element('p', {}, paragraph));
  byId('document').scrollTop = 0;
  byId('document').focus();
}

function showQuestion(screen) {
  const pair = screen.summaries.length === 2;
  byId('task').classList.toggle('pair', pair);
  byId('summaries').replaceChildren(...screen.summaries.map((sentences, i) =>
    element('section', { className: 'card' },
      element('h2', {}, pair ? `Summary ${'AB'[i]}` : 'Summary'),
      ...sentences.map(sentence => element('p', { dir: 'auto' }, sentence)),
      sentences.length ? '' : element('i', { className: 'muted' }, 'This summary is empty.'))));
  const meaning = MEANINGS.get(screen.criterion) ?? `in ${screen.criterion}`;
  byId('question').textContent = `${pair ? 'Which is better' : 'How good is it'} ${meaning}?`;
  const labels = pair ? ['A is better', 'Neither', 'B is better'] : ['Poor', 'Fair', 'Good'];
  buttons.forEach((button, i) => {
    button.lastChild.textContent = labels[i];
    button.setAttribute('aria-pressed', screen.value === i + 1);
  });
}

function show(screen) {
  const finished = screen.position === screen.total;
  byId('status').hidden = false;
  byId('task').hidden = finished;
  byId('done').hidden = !finished;
  byId('rater').textContent = rater;
  byId('count').textContent = `${screen.answered} of ${screen.total} answered`;
  Object.assign(byId('progress'), { max: screen.total, value: screen.answered });
  byId('back').disabled = screen.position === 0;
  byId('forward').disabled = !screen.value;
  if (!finished) {
    const fresh = screen.document !== shown?.document;
    byId('fresh').hidden = !fresh;
    if (fresh) showArticle(screen.document);
    showQuestion(screen);
  }
  shown = screen;
}

/** One call at a time: a key pressed meanwhile would answer a question that is not yet on the screen. */
async function call(failure, path, options) {
  if (waiting) return;
  waiting = true;
  try {
    const response = await fetch(path, options).catch(() => {
      throw new Error('the server cannot be reached. Try again when it is running.');
    });
    const body = await response.json();
    if (!response.ok) throw new Error(body.error);
    byId('error').textContent = '';
    show(body);
  } catch (error) {
    byId('error').textContent = `${failure}: ${error.message}`;
    if (!shown) welcome();
  } finally {
    waiting = false;
  }
}

function welcome() {
  byId('welcome').hidden = false;
  byId('welcome').elements.rater.focus();
}

function load(position) {
  call('The question could not be loaded', `question?${new URLSearchParams({ rater, position })}`);
}

for (const button of buttons) {
  button.addEventListener('click', event => {
    const doubleClick = event.detail > 1;
    if (!shown?.ticket || doubleClick) return;
    if (event.detail > 0) button.blur();
    const vote = { rater, position: shown.position, ticket: shown.ticket, value: Number(button.value) };
    call('Your answer was not saved', 'vote', { method: 'POST', body: JSON.stringify(vote) });
  });
}
byId('back').addEventListener('click', () => load(shown.position - 1));
byId('forward').addEventListener('click', () => load(shown.position + 1));
addEventListener('keydown', event => {
  if (!shown || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const keys = { 1: buttons[0], 2: buttons[1], 3: buttons[2], ArrowLeft: byId('back'), ArrowRight: byId('forward') };
  (keys[event.key] ?? keys[event.code.replace('Digit', '')])?.click();
});

if (rater) load(''); else welcome();
