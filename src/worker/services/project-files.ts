import { copyProject, exportModel, exportProject, importFile } from '../../project/transfer.ts';

export default { copyProject, exportModel, exportProject, importFile };
