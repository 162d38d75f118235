// One session of the dap campaign: node dap.js NAME EZE-RUN SOURCE

const assert = require('node:assert/strict');
const fs = require('node:fs');
const {DebugClient} = require('@vscode/debugadapter-testsupport');

const [name, ezeRun, path] = process.argv.slice(2);
const client = new DebugClient(ezeRun, '--dap', 'eze');
const lines = fs.readFileSync(path, 'utf8').split('\n');
const lineOf = mark => lines.findIndex(line => line.endsWith(`// ${mark}`)) + 1;
const program = 'a.elf';

const breakAt = (...breakpoints) =>
    client.setBreakpointsRequest({source: {path}, breakpoints});

const start = (options, ...breakpoints) => Promise.all([
  client.waitForEvent('initialized')
      .then(() => breakAt(...breakpoints))
      .then(() => client.configurationDoneRequest()),
  client.launch({program, ...options}),
]);

/// Gives the stop that an action leads to, with its thread's frames.
async function stopAfter(action) {
  const [{body: stop}] =
      await Promise.all([client.waitForEvent('stopped'), action]);
  const {body} = await client.stackTraceRequest({threadId: stop.threadId});
  return {...stop, frames: body.stackFrames};
}

async function valueOf(expression, stop) {
  const frameId = stop.frames[0].id;
  return (await client.evaluateRequest({expression, frameId})).body.result;
}

async function childrenOf({variablesReference}) {
  const {body} = await client.variablesRequest({variablesReference});
  return Object.fromEntries(body.variables.map(each => [each.name, each]));
}

const sessions = {
  async breakpoint() {
    await client.hitBreakpoint({program}, {path, line: lineOf('add')});
    const stop = await stopAfter(client.continueRequest({threadId: 1}));
    const {body} = await client.scopesRequest({frameId: stop.frames[0].id});
    const [locals, globals] = await Promise.all(body.scopes.map(childrenOf));
    assert.equal(locals.amount.value, '2');
    assert.equal((await childrenOf(globals.tally)).calls.value, '1');
    await client.setVariableRequest({
      variablesReference: globals.tally.variablesReference,
      name: 'sum',
      value: '101',
    });
    await breakAt();
    await Promise.all([
      client.assertOutput('stdout', 'sum 115\n'),
      client.waitForEvent('terminated'),
      client.continueRequest({threadId: 1}),
    ]);
  },

  async threads() {
    const stop = await stopAfter(start(
        {rows: 4, cols: 4}, {line: lineOf('add'), condition: 'amount == 80'}));
    assert.equal((await client.threadsRequest()).body.threads.length, 16);
    assert.equal(stop.threadId, 16);
    assert.equal(stop.frames[1].line, lineOf('call'));
  },

  async reverse() {
    await stopAfter(start({}, {line: lineOf('add')}));
    const threadId = 1;
    await stopAfter(client.continueRequest({threadId}));
    const third = await stopAfter(client.continueRequest({threadId}));
    assert.equal(await valueOf('amount', third), '3');
    const second = await stopAfter(client.reverseContinueRequest({threadId}));
    assert.equal(await valueOf('amount', second), '2');
    const outside = await stopAfter(client.stepOutRequest({threadId}));
    assert.equal(outside.frames[0].name, 'main');
    assert.equal(await valueOf('tally.sum', outside), '3');
  },

  async pause() {
    await start({args: [1]});
    const stop = await stopAfter(client.pauseRequest({threadId: 1}));
    assert.equal(stop.reason, 'pause');
  },

  async fault() {
    await Promise.all([
      client.assertStoppedLocation('exception', {path, line: lineOf('fault')}),
      start({args: [2]}),
    ]);
  },

  async mistakes() {
    await assert.rejects(client.launch({program: 'missing.elf'}), /missing/);
    const stop = await stopAfter(start({stopOnEntry: true}));
    assert.equal(stop.reason, 'entry');
    await assert.rejects(valueOf('nothing + 1', stop), /nothing/);
    await assert.rejects(client.stackTraceRequest({threadId: 99}));
  },
};

client.start().then(sessions[name]).finally(() => client.stop());
