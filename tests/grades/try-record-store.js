// The checks of try-record-store, which runs this in a folder with a project and one result.
const assert = require("assert");
const fs = require("fs");
const {spawnSync} = require("child_process");

const [quadrangle, store, students] = process.argv.slice(2);
const {QUADRANGLE_LRS_KEY: key, QUADRANGLE_LRS_SECRET: secret} = process.env;
// The simulated student starts now and so finishes in the future. This one worked a day earlier.
const played = JSON.parse(fs.readFileSync("played.qresult"),
                          (_, value) => (typeof value === "number" && value > 1e9 ? value - 86400 : value));

function handIn(number, record) {
    const result = {...played, name: `Stüdent ${number}`, studentId: `s${number}`, record};
    fs.writeFileSync(`class/${number}.qresult`, JSON.stringify(result));
}

function send(title, environment = {}) {
    const began = Date.now();
    const run = spawnSync(quadrangle, ["grades", "course", "class", "--lrs", store, "--statements", "sent.json"],
                          {env: {...process.env, ...environment}, encoding: "utf8", maxBuffer: Infinity});
    const said = (run.status === 0 ? run.stdout : run.stderr).trim().split("\n").pop();
    console.log(`${title}, ${((Date.now() - began) / 1000).toFixed(1)} s: ${said}`);
    const [accepted, known, voided = 0] = (said.match(/\d+/g) ?? []).map(Number);
    return {status: run.status, said, delivered: accepted + known, voided};
}

async function get(path) {
    const Authorization = `Basic ${btoa(`${key}:${secret}`)}`;
    const headers = {Authorization, Connection: "close", "X-Experience-API-Version": "1.0.3"};
    const answer = await fetch(new URL(path, `${store}/`), {headers});
    assert.equal(answer.status, 200, path);
    return answer.json();
}

async function standing() {
    const all = [];
    for (let path = "statements?limit=2000"; path;) {
        const page = await get(path);
        all.push(...page.statements);
        path = page.more;
    }
    return all;
}

const isVoiding = statement => statement.verb.id.endsWith("/voided");
const ids = statements => statements.map(statement => statement.id).sort();
const marks = statements => statements.map(({actor, verb, object, result}) =>
    [actor.account.name, actor.name, verb.id, object.id, result.score?.raw, result.completion].join()).sort();

// Sends, and checks that the store holds the present marks and no others.
async function sendAndRead(title, environment) {
    const {status, delivered, voided} = send(title, environment);
    assert.equal(status, 0);
    const all = await standing();
    const current = all.filter(statement => !isVoiding(statement));
    console.log(`    The store has ${current.length} marks and ${all.length - current.length} voiding statements.`);
    assert.equal(current.length, delivered);
    assert.deepEqual(marks(current), marks(JSON.parse(fs.readFileSync("sent.json"))));
    return {all, current, voided};
}

async function main() {
    fs.mkdirSync("class");
    for (let number = 1; number <= students; ++number) handIn(number, played.record);

    const refused = send("Wrong secret", {QUADRANGLE_LRS_SECRET: "wrong"});
    assert.notEqual(refused.status, 0);
    assert.match(refused.said, /does not accept this key and secret/);
    assert.equal((await standing()).length, 0);

    const first = await sendAndRead("First");
    assert.equal(new Set(first.current.map(statement => statement.actor.account.name)).size, students);

    const again = await sendAndRead("Again");
    assert.deepEqual(ids(again.all), ids(first.all));

    const record = structuredClone(played.record);
    for (const attempt of record.works[0].attempts) attempt.responses.pop();
    handIn(1, record);
    // Without the list of what was sent, Quadrangle must find the old statements in the store.
    const changed = await sendAndRead("One result changed, sent from another computer",
                                      {XDG_DATA_HOME: `${process.env.XDG_DATA_HOME}-other`});
    const kept = new Set(ids(changed.current));
    const gone = first.current.filter(statement => !kept.has(statement.id));
    assert(gone.length > 0 && gone.every(statement => statement.actor.account.name === "s1"));
    assert.equal(changed.voided, gone.length);
    assert.deepEqual(ids(changed.all.filter(isVoiding).map(statement => statement.object)), ids(gone));
    for (const {id} of gone) await get(`statements?voidedStatementId=${id}`);

    handIn(1, played.record);
    await sendAndRead("Changed back, sent from the first");
    console.log("All is as it should be.");
}

main();
