/**
 * Every worker starts here, and loads the one service that it is named after. Calls come by a port, where they
 * wait until that has loaded. Nothing is imported statically: Safari runs an entry again if a chunk imports it.
 */
const services = import.meta.glob<object>('./services/*.ts', { import: 'default' });

addEventListener('message', ({ ports: [port] }) => {
  Promise.all([import('./expose.ts'), services[`./services/${self.name}.ts`]()]).then(
    ([{ exposeApi }, api]) => {
      exposeApi(api, port);
      postMessage('started');
    },
    reportError,
  );
});
