import { Column, Entity, Index, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { PostCategory } from './category.entity';

@Entity('blog_post')
@Index('blog_post_slug_idx', ['slug'], { unique: true })
export class Post {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') slug!: string;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) excerpt!: string | null;
  /** Markdown. It is rendered when read, so that a fix in the renderer reaches every article. */
  @Column('text') content!: string;
  @ManyToOne(() => PostCategory, { nullable: false, eager: true })
  @JoinColumn({ name: 'category_slug' })
  category!: PostCategory;
  /** Slugs. */
  @Column('text', { array: true }) tags!: string[];
  @Column('text', { nullable: true }) featuredImage!: string | null;
  @Column('text') author!: string;
  /** Null for a draft. */
  @Column('timestamptz', { nullable: true }) publishedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}
