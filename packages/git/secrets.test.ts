import { test } from "uvu";
import * as assert from "uvu/assert";
import { maskSecrets } from "./secrets.ts";

for (const [command, masked] of [
  ["env API_TOKEN=hunter2 npm test", "env API_TOKEN=*** npm test"],
  ["env DB=hunter2 CI=true npm test", "env DB=*** CI=true npm test"],
  ["deploy --password hunter2 --dry-run", "deploy --password *** --dry-run"],
  ["deploy --api-key=hunter2", "deploy --api-key=***"],
  ["psql postgres://ana:hunter2@db/shop", "psql postgres://***@db/shop"],
  ["mysql -phunter2 shop", "mysql -p*** shop"],
  ["curl -u ana:hunter2 localhost", "curl -u *** localhost"],
  [`smoke ghp_${"a1".repeat(18)}`, "smoke ***"],
  ["pytest -p no:cacheprovider tests/test_author.py", undefined],
]) {
  test(command, () => {
    const once = maskSecrets(command.split(" "));
    assert.is(once.join(" "), masked ?? command);
    assert.equal(maskSecrets(once), once);
  });
}

test("a secret is found inside a script, in a header, and by its value in the environment", () => {
  const script = "curl -H 'Authorization: Bearer hunter2' localhost && TOKEN=hunter2 make";
  assert.not.match(maskSecrets(["sh", "-c", script]).join(" "), "hunter2");
  assert.equal(maskSecrets(["smoke", "hunter2"], { NPM_TOKEN: "hunter2" }), ["smoke", "***"]);
});

test.run();
