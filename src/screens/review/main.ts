import { mountPlayed } from '../mount-played.tsx';
import { Review } from './Review.tsx';
import './review.css';

mountPlayed(Review);
