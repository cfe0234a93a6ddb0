import type { GameData } from '../../../schemas/site.ts';
import { tidyUp } from '../../storage/upkeep.ts';
import { mount } from '../../ui/mount.ts';
import { pageData } from '../../document/page.ts';
import { store } from '../../storage/device.ts';
import { PlayersPage } from './PlayersPage.tsx';
import './players.css';

tidyUp(store);
const { topics } = pageData as GameData;
mount(<PlayersPage store={store} topics={topics} />);
