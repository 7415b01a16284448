import { Column, Entity, Index, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { PostCategory } from './category.entity';

@Entity('blog_post')
@Index('blog_post_slug_idx', ['slug'], { unique: true })
@Index('blog_post_created_idx', ['createdAt', 'id'])
@Index('blog_post_category_idx', ['category', 'createdAt', 'id'])
@Index('blog_post_draft_idx', ['createdAt', 'id'], { where: 'published_at IS NULL' })
@Index('blog_post_search_idx', { synchronize: false })
export class Post {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') slug!: string;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) excerpt!: string | null;
  /** Markdown. It is rendered when read, so that a fix in the renderer reaches every article. */
  @Column('text') content!: string;
  @ManyToOne(() => PostCategory, { nullable: false, eager: true, onUpdate: 'CASCADE' })
  @JoinColumn({ name: 'category_slug' })
  category!: PostCategory;
  /** Slugs. */
  @Column('text', { array: true }) tags!: string[];
  @Column('text', { nullable: true }) featuredImage!: string | null;
  @Column('text') author!: string;
  /** Null for a draft. */
  @Column('timestamptz', { nullable: true }) publishedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('text') searchText!: string;
}
