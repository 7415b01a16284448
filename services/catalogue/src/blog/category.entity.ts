import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('blog_category')
export class PostCategory {
  @PrimaryColumn('text') slug!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  /** The order of the blog's chips. */
  @Column('integer', { generated: 'increment' }) position!: number;
}
