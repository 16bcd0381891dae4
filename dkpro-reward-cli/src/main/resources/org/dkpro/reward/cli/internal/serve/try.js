const byId = id => document.getElementById(id);
let waiting = false;

/** Asks for the same page that `--format html` writes. */
async function report(action) {
  const query = new URLSearchParams({ format: 'html' });
  const record = { id: 'Your document', text: byId('text').value };
  if (action === 'score') {
    record.summaries = [{ system: 'Your summary', text: byId('summary').value }];
  } else if (byId('words').value) {
    query.set('words', byId('words').value);
  }
  const response = await fetch(`v1/${action}?${query}`, { method: 'POST', body: JSON.stringify(record) })
    .catch(() => {
      throw new Error('the server cannot be reached');
    });
  if (!response.ok) throw new Error((await response.json()).error);
  return response.text();
}

document.forms[0].addEventListener('submit', async event => {
  event.preventDefault();
  if (waiting) return;
  waiting = true;
  byId('status').textContent = 'Working…';
  byId('error').textContent = '';
  try {
    byId('report').srcdoc = await report(event.submitter.id);
    byId('report').hidden = false;
    byId('report').scrollIntoView();
  } catch (error) {
    byId('report').hidden = true;
    byId('error').textContent = `Failed: ${error.message}`;
  } finally {
    byId('status').textContent = '';
    waiting = false;
  }
});
