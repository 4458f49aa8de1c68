import { test } from "uvu";
import * as assert from "uvu/assert";
import { settingsIn } from "./loop-settings.ts";

const AMOUNTS = {
  "1d12h": "129600",
  "1 day and 12 hours": "129600",
  "1h30": "5400",
  "1h 30m 15s": "5415",
  "2h, 3 retries": "7200",
  "2 weeks": "1209600",
  "25USD": "25",
  "500ms": "500ms",
  "$1.5k": "$1.5k",
  "2 months": "2 months",
};

for (const [typed, value] of Object.entries(AMOUNTS)) {
  test(`the limit ${typed} is read as ${value}`, () => {
    const statement = { text: `LOOP_TIMEOUT=${typed}`, cells: [] };
    assert.is(settingsIn([{ all: [statement] }])[0].value, value);
  });
}

test.run();
