/** Runs the named npm scripts at once, as each keeps only one core busy. It prints each one's output when that ends. */
import { exec } from 'node:child_process';

for (const script of process.argv.slice(2))
  exec(`npm run --silent ${script}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
    console.log(`${stdout}${stderr}${script} ${error ? 'FAILED' : 'passed'}`);
    if (error) process.exitCode = 1;
  });
