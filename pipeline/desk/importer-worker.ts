import type { ImportRequest } from '../../schemas/desk.ts';
import { convertFile } from './convert-file.ts';

onmessage = ({ data }: MessageEvent<ImportRequest>) => postMessage(convertFile(data));
